"""The C functions that the package calls. A test holds them against the headers."""

from ctypes import (POINTER, c_bool, c_char_p, c_double, c_int, c_int32, c_int64, c_uint32,
                    c_uint64, c_void_p)
from typing import Any

from ._library import shared_library
from ._types import (AnswerHandle, CalculatorHandle, CheckFunc, ConflictsFunc, ContextHandle,
                     ExpressionHandle, GraphBuilderHandle, GraphHandle, GraphReaderHandle,
                     GraphSourceFunc, MovesFunc, MovesHandle, OwnedString, PictureHandle,
                     PositionHandle, PrinterHandle, ProgressFunc, RulesetBuilderHandle,
                     RulesetHandle, SolutionHandle, SolverOptionsHandle, SweepHandle, TableHandle,
                     ThermographHandle, ValueHandle, WarningFunc)

# The type of the result, and then those of the parameters.
SIGNATURES: dict[str, list[Any]] = {
    "cgt_version": [c_char_p],
    "cgt_ruleset_builder_new": [c_int, ContextHandle, c_char_p, POINTER(RulesetBuilderHandle)],
    "cgt_ruleset_builder_set_summary": [c_int, RulesetBuilderHandle, c_char_p],
    "cgt_ruleset_builder_add_vertex_set": [c_int, RulesetBuilderHandle, c_char_p],
    "cgt_ruleset_builder_set_moves": [c_int, RulesetBuilderHandle, MovesFunc],
    "cgt_ruleset_builder_set_check": [c_int, RulesetBuilderHandle, CheckFunc],
    "cgt_ruleset_builder_set_impartial": [c_int, RulesetBuilderHandle, c_bool],
    "cgt_ruleset_builder_claim_components": [c_int, RulesetBuilderHandle, c_char_p],
    "cgt_ruleset_builder_claim_isomorphism": [c_int, RulesetBuilderHandle],
    "cgt_ruleset_builder_set_conflicts": [c_int, RulesetBuilderHandle, ConflictsFunc],
    "cgt_ruleset_builder_finish": [c_int, RulesetBuilderHandle, POINTER(RulesetHandle)],
    "cgt_move_list_add": [c_int, c_void_p, POINTER(c_uint64), c_uint64],
    "cgt_move_list_put": [c_int, c_void_p, c_char_p, c_uint64],
    "cgt_move_list_take": [c_int, c_void_p, c_char_p, c_uint64],
    "cgt_ruleset_check_claims": [
        c_int, RulesetHandle, c_uint64, c_uint64, c_uint64, POINTER(PositionHandle),
        POINTER(OwnedString)],
    "cgt_expression_parse": [c_int, ContextHandle, c_char_p, POINTER(ExpressionHandle)],
    "cgt_expression_name_count": [c_uint64, ExpressionHandle],
    "cgt_expression_name": [c_char_p, ExpressionHandle, c_uint64],
    "cgt_calculator_new": [c_int, ContextHandle, POINTER(CalculatorHandle)],
    "cgt_calculator_bind_value": [c_int, CalculatorHandle, c_char_p, ValueHandle],
    "cgt_calculator_evaluate": [c_int, CalculatorHandle, ExpressionHandle, POINTER(AnswerHandle)],
    "cgt_answer_kind_of": [c_int, AnswerHandle],
    "cgt_answer_value": [c_int, AnswerHandle, POINTER(ValueHandle)],
    "cgt_answer_truth": [c_int, AnswerHandle, POINTER(c_bool)],
    "cgt_answer_text": [c_char_p, AnswerHandle],
    "cgt_answer_item_count": [c_uint64, AnswerHandle],
    "cgt_answer_item": [c_int, AnswerHandle, c_uint64, POINTER(AnswerHandle)],
    "cgt_context_new": [c_int, POINTER(ContextHandle)],
    "cgt_context_message": [c_char_p, ContextHandle],
    "cgt_context_set_memory_budget": [c_int, ContextHandle, c_uint64],
    "cgt_context_memory_budget": [c_uint64, ContextHandle],
    "cgt_context_memory_used": [c_uint64, ContextHandle],
    "cgt_context_positions_searched": [c_uint64, ContextHandle],
    "cgt_context_set_timeout": [c_int, ContextHandle, c_double],
    "cgt_context_timeout": [c_double, ContextHandle],
    "cgt_context_set_progress": [c_int, ContextHandle, ProgressFunc, c_void_p],
    "cgt_context_cancel": [None, ContextHandle],
    "cgt_context_clear_cancel": [None, ContextHandle],
    "cgt_context_clear_caches": [c_int, ContextHandle],
    "cgt_graph_family_pattern": [c_char_p, c_uint64],
    "cgt_graph_family": [c_char_p, GraphHandle],
    "cgt_graph_vertex_count": [c_uint64, GraphHandle],
    "cgt_graph_edge_count": [c_uint64, GraphHandle],
    "cgt_graph_max_degree": [c_uint64, GraphHandle],
    "cgt_graph_vertex_name": [c_int, GraphHandle, c_uint64, POINTER(OwnedString)],
    "cgt_graph_degree": [c_int, GraphHandle, c_uint64, POINTER(c_uint64)],
    "cgt_graph_neighbour": [c_int, GraphHandle, c_uint64, c_uint64, POINTER(c_uint64)],
    "cgt_graph_layout": [c_int, GraphHandle],
    "cgt_graph_rows": [c_uint64, GraphHandle],
    "cgt_graph_columns": [c_uint64, GraphHandle],
    "cgt_graph_vertex_cell": [c_int, GraphHandle, c_uint64, POINTER(c_uint64), POINTER(c_uint64)],
    "cgt_graph_vertex_at": [c_int, GraphHandle, c_uint64, c_uint64, POINTER(c_uint64)],
    "cgt_graph_builder_new": [c_int, ContextHandle, POINTER(GraphBuilderHandle)],
    "cgt_graph_builder_add_vertex": [c_int, GraphBuilderHandle, c_char_p, POINTER(c_uint64)],
    "cgt_graph_builder_add_edge": [c_int, GraphBuilderHandle, c_uint64, c_uint64],
    "cgt_graph_builder_finish": [c_int, GraphBuilderHandle, POINTER(GraphHandle)],
    "cgt_graph_format_name": [c_char_p, c_uint64],
    "cgt_graph_load": [c_int, ContextHandle, c_char_p, c_char_p, POINTER(GraphHandle)],
    "cgt_graph_warning": [c_char_p, GraphHandle],
    "cgt_graph_write": [c_int, GraphHandle, c_char_p, POINTER(OwnedString)],
    "cgt_graph_reader_new_file": [
        c_int, ContextHandle, c_char_p, c_char_p, POINTER(GraphReaderHandle)],
    "cgt_graph_reader_new_descriptor": [
        c_int, ContextHandle, c_int32, c_char_p, POINTER(GraphReaderHandle)],
    "cgt_graph_reader_new_memory": [
        c_int, ContextHandle, c_char_p, c_uint64, c_char_p, POINTER(GraphReaderHandle)],
    "cgt_graph_reader_next": [c_int, GraphReaderHandle, POINTER(GraphHandle)],
    "cgt_graph_hull": [
        c_int, GraphHandle, c_uint64, POINTER(c_uint64), c_uint64, POINTER(c_uint64), c_uint64,
        POINTER(c_uint64)],
    "cgt_hull_first_move_grundy": [c_int, PositionHandle, c_uint64, POINTER(c_uint64)],
    "cgt_hull_winning_first_move": [c_int, PositionHandle, POINTER(c_bool), POINTER(c_uint64)],
    "cgt_moves_new": [c_int, PositionHandle, c_int, POINTER(MovesHandle)],
    "cgt_moves_count": [c_uint64, MovesHandle],
    "cgt_moves_vertices": [
        c_int, MovesHandle, c_uint64, POINTER(POINTER(c_uint64)), POINTER(c_uint64)],
    "cgt_value_parse": [c_int, ContextHandle, c_char_p, POINTER(ValueHandle)],
    "cgt_value_format": [c_int, ValueHandle, c_int, c_uint64, POINTER(OwnedString)],
    "cgt_picture_new_from_thermographs": [
        c_int, ContextHandle, POINTER(c_void_p), POINTER(c_char_p), c_uint64,
        POINTER(PictureHandle)],
    "cgt_picture_new_from_position": [c_int, PositionHandle, POINTER(PictureHandle)],
    "cgt_picture_new_from_solution": [c_int, SolutionHandle, POINTER(PictureHandle)],
    "cgt_picture_new_from_table": [c_int, TableHandle, POINTER(PictureHandle)],
    "cgt_picture_set_title": [c_int, PictureHandle, c_char_p],
    "cgt_picture_set_max_length": [c_int, PictureHandle, c_uint64],
    "cgt_picture_set_coordinates": [c_int, PictureHandle, POINTER(c_double), c_uint64],
    "cgt_picture_write": [c_int, PictureHandle, c_char_p, POINTER(OwnedString)],
    "cgt_position_new": [c_int, RulesetHandle, GraphHandle, POINTER(PositionHandle)],
    "cgt_position_with_vertices": [
        c_int, PositionHandle, c_char_p, POINTER(c_uint64), c_uint64, POINTER(PositionHandle)],
    "cgt_position_ruleset": [c_int, PositionHandle, POINTER(RulesetHandle)],
    "cgt_position_graph": [c_int, PositionHandle, POINTER(GraphHandle)],
    "cgt_position_vertices": [
        c_int, PositionHandle, c_char_p, POINTER(c_uint64), c_uint64, POINTER(c_uint64)],
    "cgt_position_find_move": [
        c_int, PositionHandle, c_int, POINTER(c_uint64), c_uint64, POINTER(c_uint64)],
    "cgt_position_play": [c_int, PositionHandle, c_int, c_uint64, POINTER(PositionHandle)],
    "cgt_record_index": [c_uint64, c_void_p],
    "cgt_record_digest": [c_uint64, c_void_p],
    "cgt_record_solution": [c_int, c_void_p, POINTER(SolutionHandle)],
    "cgt_record_value": [c_int, c_void_p, c_char_p, POINTER(ValueHandle)],
    "cgt_printer_new": [c_int, ContextHandle, c_char_p, POINTER(PrinterHandle)],
    "cgt_printer_set_max_length": [c_int, PrinterHandle, c_uint64],
    "cgt_printer_set_notation": [c_int, PrinterHandle, c_int],
    "cgt_printer_set_stats": [c_int, PrinterHandle, c_bool],
    "cgt_printer_set_header": [c_int, PrinterHandle, c_bool],
    "cgt_printer_print": [
        c_int, PrinterHandle, POINTER(c_void_p), c_uint64, POINTER(c_char_p), POINTER(c_uint64)],
    "cgt_printer_finish": [c_int, PrinterHandle, SweepHandle, POINTER(c_char_p), POINTER(c_uint64)],
    "cgt_ruleset_builtin_name": [c_char_p, c_uint64],
    "cgt_ruleset_builtin_summary": [c_char_p, c_uint64],
    "cgt_ruleset_new": [c_int, ContextHandle, c_char_p, POINTER(RulesetHandle)],
    "cgt_ruleset_name": [c_char_p, RulesetHandle],
    "cgt_ruleset_summary": [c_char_p, RulesetHandle],
    "cgt_ruleset_is_impartial": [c_bool, RulesetHandle],
    "cgt_ruleset_vertex_set_count": [c_uint64, RulesetHandle],
    "cgt_ruleset_vertex_set_name": [c_char_p, RulesetHandle, c_uint64],
    "cgt_solver_options_new": [c_int, ContextHandle, POINTER(SolverOptionsHandle)],
    "cgt_solver_options_set_outcome_only": [c_int, SolverOptionsHandle, c_bool],
    "cgt_solver_options_set_moves": [c_int, SolverOptionsHandle, c_bool],
    "cgt_solver_options_set_formulas": [c_int, SolverOptionsHandle, c_bool],
    "cgt_solver_options_set_threads": [c_int, SolverOptionsHandle, c_uint32],
    "cgt_solve": [c_int, PositionHandle, SolverOptionsHandle, POINTER(SolutionHandle)],
    "cgt_solution_position": [c_int, SolutionHandle, POINTER(PositionHandle)],
    "cgt_solution_outcome": [c_int, SolutionHandle, POINTER(c_int)],
    "cgt_solution_value": [c_int, SolutionHandle, POINTER(ValueHandle)],
    "cgt_solution_grundy": [c_int, SolutionHandle, POINTER(c_uint64)],
    "cgt_solution_method": [c_int, SolutionHandle],
    "cgt_solution_move_wins": [c_int, SolutionHandle, c_int, c_uint64, POINTER(c_bool)],
    "cgt_solution_move_value": [c_int, SolutionHandle, c_int, c_uint64, POINTER(ValueHandle)],
    "cgt_sweep_new_from_reader": [
        c_int, RulesetHandle, GraphReaderHandle, SolverOptionsHandle, POINTER(SweepHandle)],
    "cgt_sweep_new_from_callback": [
        c_int, RulesetHandle, GraphSourceFunc, c_void_p, SolverOptionsHandle, POINTER(SweepHandle)],
    "cgt_sweep_new_from_table": [c_int, TableHandle, SolverOptionsHandle, POINTER(SweepHandle)],
    "cgt_sweep_set_vertices": [c_int, SweepHandle, c_char_p, POINTER(c_char_p), c_uint64],
    "cgt_sweep_set_shard": [c_int, SweepHandle, c_uint64, c_uint64],
    "cgt_sweep_set_where": [c_int, SweepHandle, c_char_p],
    "cgt_sweep_set_top": [c_int, SweepHandle, c_uint64, c_char_p],
    "cgt_sweep_set_count_by": [c_int, SweepHandle, c_char_p],
    "cgt_sweep_set_warnings": [c_int, SweepHandle, WarningFunc, c_void_p],
    "cgt_sweep_next": [c_int, SweepHandle, POINTER(c_void_p), c_uint64, POINTER(c_uint64)],
    "cgt_sweep_inputs_done": [c_uint64, SweepHandle],
    "cgt_sweep_digest": [c_uint64, SweepHandle],
    "cgt_sweep_resume": [c_int, SweepHandle, c_uint64, c_uint64],
    "cgt_table_new": [c_int, ContextHandle, c_char_p, c_char_p, POINTER(TableHandle)],
    "cgt_table_add_parameter": [c_int, TableHandle, c_char_p, c_uint64, c_uint64, c_uint64],
    "cgt_table_set_ruleset": [c_int, TableHandle, RulesetHandle],
    "cgt_table_set_key": [c_int, TableHandle, c_char_p],
    "cgt_table_key": [c_char_p, TableHandle],
    "cgt_table_add_record": [c_int, TableHandle, c_void_p],
    "cgt_table_cell_value": [c_int, TableHandle, c_uint64, c_uint64, POINTER(ValueHandle)],
    "cgt_table_cell_text": [c_char_p, TableHandle, c_uint64, c_uint64],
    "cgt_table_print": [c_int, TableHandle, PrinterHandle, POINTER(c_char_p), POINTER(c_uint64)],
    "cgt_table_write_b_file": [c_int, TableHandle, POINTER(OwnedString)],
    "cgt_table_find_period": [
        c_int, TableHandle, c_uint64, POINTER(c_uint64), POINTER(c_uint64), POINTER(c_uint64),
        POINTER(c_uint64), POINTER(ValueHandle)],
    "cgt_find_period": [
        c_int, ContextHandle, POINTER(c_int64), c_uint64, POINTER(c_uint64), POINTER(c_uint64),
        POINTER(c_int64)],
    "cgt_value_cool": [c_int, ValueHandle, ValueHandle, POINTER(ValueHandle)],
    "cgt_value_freeze": [c_int, ValueHandle, POINTER(ValueHandle)],
    "cgt_value_heat": [c_int, ValueHandle, ValueHandle, POINTER(ValueHandle)],
    "cgt_value_overheat": [c_int, ValueHandle, ValueHandle, ValueHandle, POINTER(ValueHandle)],
    "cgt_value_norton": [c_int, ValueHandle, ValueHandle, POINTER(ValueHandle)],
    "cgt_value_times": [c_int, ValueHandle, ValueHandle, POINTER(ValueHandle)],
    "cgt_value_ordinal_sum": [c_int, ValueHandle, ValueHandle, POINTER(ValueHandle)],
    "cgt_value_reduced": [c_int, ValueHandle, POINTER(ValueHandle)],
    "cgt_value_atomic_weight": [c_int, ValueHandle, POINTER(ValueHandle)],
    "cgt_value_birthday": [c_int, ValueHandle, POINTER(ValueHandle)],
    "cgt_value_is_all_small": [c_int, ValueHandle, POINTER(c_bool)],
    "cgt_value_is_infinitesimal": [c_int, ValueHandle, POINTER(c_bool)],
    "cgt_value_incentives": [
        c_int, ValueHandle, c_int, POINTER(c_void_p), c_uint64, POINTER(c_uint64)],
    "cgt_value_mex": [c_int, ContextHandle, POINTER(c_void_p), c_uint64, POINTER(ValueHandle)],
    "cgt_value_nim_product": [c_int, ValueHandle, ValueHandle, POINTER(ValueHandle)],
    "cgt_value_temperature": [c_int, ValueHandle, POINTER(ValueHandle)],
    "cgt_value_mean": [c_int, ValueHandle, POINTER(ValueHandle)],
    "cgt_thermograph_new": [c_int, ValueHandle, POINTER(ThermographHandle)],
    "cgt_thermograph_point_count": [c_uint64, ThermographHandle, c_int],
    "cgt_thermograph_point": [
        c_int, ThermographHandle, c_int, c_uint64, POINTER(ValueHandle), POINTER(ValueHandle)],
    "cgt_value_new_number": [c_int, ContextHandle, c_int64, c_uint64, POINTER(ValueHandle)],
    "cgt_value_new_big_number": [c_int, ContextHandle, c_char_p, c_uint64, POINTER(ValueHandle)],
    "cgt_value_new_up_star": [c_int, ContextHandle, c_int64, c_uint64, POINTER(ValueHandle)],
    "cgt_value_new_from_options": [
        c_int, ContextHandle, POINTER(c_void_p), c_uint64, POINTER(c_void_p), c_uint64,
        POINTER(ValueHandle)],
    "cgt_value_copy": [c_int, ValueHandle, ContextHandle, POINTER(ValueHandle)],
    "cgt_value_add": [c_int, ValueHandle, ValueHandle, POINTER(ValueHandle)],
    "cgt_value_subtract": [c_int, ValueHandle, ValueHandle, POINTER(ValueHandle)],
    "cgt_value_negate": [c_int, ValueHandle, POINTER(ValueHandle)],
    "cgt_value_compare": [c_int, ValueHandle, ValueHandle, POINTER(c_int)],
    "cgt_value_outcome": [c_int, ValueHandle, POINTER(c_int)],
    "cgt_value_stop": [c_int, ValueHandle, c_int, POINTER(ValueHandle)],
    "cgt_value_kind": [c_int, ValueHandle, POINTER(c_int)],
    "cgt_value_big_number_parts": [c_int, ValueHandle, POINTER(OwnedString), POINTER(c_uint64)],
    "cgt_value_number_up_star_parts": [
        c_int, ValueHandle, POINTER(ValueHandle), POINTER(c_int64), POINTER(c_uint64)],
    "cgt_value_options": [
        c_int, ValueHandle, c_int, POINTER(c_void_p), c_uint64, POINTER(c_uint64)],
    "cgt_value_hash": [c_int, ValueHandle, POINTER(c_uint64)],
}


class _Library:
    """Binds each function at its first use."""

    def __getattr__(self, name: str) -> Any:
        if name not in SIGNATURES:
            raise AttributeError(name)
        function = shared_library[name]
        function.restype, *parameters = SIGNATURES[name]
        function.argtypes = parameters
        setattr(self, name, function)
        return function


lib = _Library()
