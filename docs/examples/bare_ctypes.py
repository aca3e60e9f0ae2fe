"""Solves one position with ctypes alone. Usage: bare_ctypes.py RULESET GRAPH [LIBRARY]"""

import sys
from contextlib import ExitStack
from ctypes import CDLL, byref, c_char_p, c_uint64, c_void_p, string_at

CGT_NOTATION_PLAIN = 0

cgt = CDLL(sys.argv[3] if len(sys.argv) > 3 else "libcgt.so.0")
cgt.cgt_context_message.restype = c_char_p
context = c_void_p()
if cgt.cgt_context_new(byref(context)) != 0:
    sys.exit("out of memory")

with ExitStack() as cleanup:
    cleanup.callback(cgt.cgt_context_unref, context)

    def call(function: str, release: str, *arguments: object) -> c_void_p:
        """Each call returns a status, and gives its result through its last parameter."""
        result = c_void_p()
        if cgt[function](*arguments, byref(result)) != 0:
            sys.exit(cgt.cgt_context_message(context).decode())
        cleanup.callback(cgt[release], result)
        return result

    ruleset = call("cgt_ruleset_new", "cgt_ruleset_unref", context, sys.argv[1].encode())
    graph = call("cgt_graph_load", "cgt_graph_unref", context, sys.argv[2].encode(), None)
    position = call("cgt_position_new", "cgt_position_unref", ruleset, graph)
    solution = call("cgt_solve", "cgt_solution_unref", position, None)
    value = call("cgt_solution_value", "cgt_value_unref", solution)
    text = call("cgt_value_format", "cgt_string_free", value, CGT_NOTATION_PLAIN, c_uint64(1000))
    print(string_at(text).decode() if text else "(too long to print)")
