#!/usr/bin/env python3
"""Guards the ABI.

    abi.py check [LIBRARY]   the headers, the version script and the library name the same
                             functions, and the library keeps every type of the baseline;
                             without LIBRARY it builds one in build-abi
    abi.py update [--force]  adds new functions to the version script and rewrites the baseline;
                             without --force it refuses to record a break
"""

import re
import subprocess
import sys
import tempfile
from pathlib import Path
from xml.etree import ElementTree

ROOT = Path(__file__).resolve().parents[2]
BASELINE = ROOT / "tests/abi/libcgt.abi"
VERSION_SCRIPT = ROOT / "libcgt/libcgt.map"


def output_of(*command):
    return subprocess.run(command, stdout=subprocess.PIPE, text=True, check=True).stdout


def declared_functions():
    text = "".join(header.read_text(encoding="utf-8") for header in ROOT.glob("include/cgt/*.h"))
    return set(re.findall(r"^CGT_API\b[^;(]*?\b(cgt_\w+)\s*\(", text, re.M))


def version_nodes():
    """Maps each node of the version script, oldest first, to the functions that it lists."""
    nodes = re.findall(r"^(CGT_[\d.]+) \{(.*?)\}", VERSION_SCRIPT.read_text(), re.M | re.S)
    return {name: set(re.findall(r"(cgt_\S+);", body)) for name, body in nodes}


def exported_functions(library):
    lines = output_of("nm", "--dynamic", "--defined-only", library).splitlines()
    return {name.split("@")[0] for _, kind, name in map(str.split, lines) if kind != "A"}


def check_symbols(library):
    declared = declared_functions()
    listed = set().union(*version_nodes().values())
    faults = []
    for place, names in ("version script", listed), ("library", exported_functions(library)):
        faults += [f"{name} is not in the {place}" for name in sorted(declared - names)]
        faults += [f"{name} is in the {place} but no header" for name in sorted(names - declared)]
    if faults:
        sys.exit("\n".join([*faults, "After adding a function, run tests/abi/abi.py update."]))


def drop_private_types(corpus):
    """Makes every struct opaque, and removes the types that no function reaches then.

    abidw knows a public header by its base name alone, so it takes libcgt/core/context.h for one.
    """
    for struct in list(corpus.iter("class-decl")):
        names = {key: struct.get(key) for key in ("name", "is-struct", "visibility", "id")}
        struct.clear()
        struct.attrib.update({**names, "is-declaration-only": "yes"})
    units = corpus.findall("abi-instr")
    types = {entry.get("id"): entry for unit in units for entry in unit}
    pending = [entry for unit in units for entry in unit if entry.get("elf-symbol-id")]
    reached = set()
    while pending:
        for part in pending.pop().iter():
            if (used := part.get("type-id")) and used not in reached:
                reached.add(used)
                pending.append(types[used])
    for unit in units:
        unit[:] = [e for e in unit if e.get("elf-symbol-id") or e.get("id") in reached]
        if len(unit) == 0:
            corpus.remove(unit)


def describe(library):
    """Gives the library's ABI as XML that holds nothing of the machine or the private types."""
    xml = output_of(
        "abidw", "--headers-dir", ROOT / "include", "--drop-private-types", "--drop-undefined-syms",
        "--exported-interfaces-only", "--no-architecture", "--no-comp-dir-path", "--no-corpus-path",
        "--no-elf-needed", "--no-show-locs", "--short-locs", "--type-id-style", "hash", library)
    corpus = ElementTree.fromstring(xml)
    drop_private_types(corpus)
    # abidiff passes any change to a function whose type it does not know.
    functions = corpus.iter("function-decl")
    typed = {function.get("name") for function in functions if function.get("elf-symbol-id")}
    untyped = sorted(exported_functions(library) - typed)
    if untyped:
        sys.exit(f"{library} has no debug information for: {' '.join(untyped)}")
    ElementTree.indent(corpus)
    return ElementTree.tostring(corpus, encoding="unicode") + "\n"


def keeps_baseline(xml):
    with tempfile.NamedTemporaryFile("w", suffix=".abi") as current:
        current.write(xml)
        current.flush()
        command = ["abidiff", "--no-default-suppression", "--no-added-syms", BASELINE, current.name]
        return subprocess.run(command).returncode == 0


def build_library():
    build = ROOT / "build-abi"
    if not (build / "build.ninja").exists():
        # The optimiser drops the types of a function that it merges with an identical one.
        options = ["--buildtype=debug", "-Dtests=disabled"]
        subprocess.run(["meson", "setup", *options, build, ROOT], check=True)
    subprocess.run(["meson", "compile", "-C", build, "cgt:shared_library"], check=True)
    return build / "libcgt/libcgt.so"


def check(library):
    check_symbols(library)
    if not BASELINE.exists():
        sys.exit(f"{BASELINE} is missing; tests/abi/abi.py update writes it.")
    if not keeps_baseline(describe(library)):
        sys.exit("The library breaks its ABI.")


def write_version_script():
    """Puts the functions that no earlier release has into the node of the present version."""
    version = re.search(r"^  version: '(\d+\.\d+)", (ROOT / "meson.build").read_text(), re.M)[1]
    nodes = version_nodes()
    nodes.pop(f"CGT_{version}", None)
    if added := declared_functions().difference(*nodes.values()):
        nodes[f"CGT_{version}"] = added
    parts, parent = [], None
    for name, functions in nodes.items():
        lines = "".join(f"    {function};\n" for function in sorted(functions))
        end = f"}} {parent};" if parent else "  local:\n    *;\n};"
        parts.append(f"{name} {{\n  global:\n{lines}{end}\n")
        parent = name
    VERSION_SCRIPT.write_text("\n".join(parts))


def update(force):
    write_version_script()
    library = build_library()
    check_symbols(library)
    xml = describe(library)
    if BASELINE.exists() and not keeps_baseline(xml) and not force:
        sys.exit("This breaks the ABI. If the baseline was never released, pass --force.")
    BASELINE.write_text(xml)


def main():
    arguments = sys.argv[1:]
    if arguments in (["update"], ["update", "--force"]):
        update(force="--force" in arguments)
    elif arguments == ["check"]:
        check(build_library())
    elif len(arguments) == 2 and arguments[0] == "check":
        check(arguments[1])
    else:
        sys.exit(__doc__)


if __name__ == "__main__":
    main()
