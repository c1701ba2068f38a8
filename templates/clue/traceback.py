# Runs a student's program and, if it crashes, reports where, why, and the values on that line.
# Arguments: the program, and a memory limit in MB, or 0 for none.
import ast
import collections
import os
import reprlib
import sys
import threading
import types

PATH, MEGABYTES = sys.argv[1], int(sys.argv[2])
PLAIN_TYPES = (int, float, str, bytes, list, tuple, dict, set, collections.deque, type(None))
MAX_VALUES = 4
MAX_SHALLOW_FRAMES = 10000

with open(PATH, "rb") as file:
    TREE = ast.parse(file.read(), PATH)

brief = reprlib.Repr()
brief.maxlevel = 2
brief.maxlist = brief.maxtuple = brief.maxdeque = brief.maxset = brief.maxdict = 4


def own_frames(trace):
    while trace:
        if trace.tb_frame.f_code.co_filename == PATH:
            yield trace.tb_frame, trace.tb_lineno
        trace = trace.tb_next


def read_on(line, kind):
    nodes = [node for node in ast.walk(TREE) if isinstance(node, kind) and node.lineno == line]
    return sorted(nodes, key=lambda node: node.col_offset)


def evaluate(node, scope):
    calls = [inner for inner in ast.walk(node) if isinstance(inner, ast.Call)]
    if any(getattr(call.func, "id", "") not in ("len", "ord", "int") for call in calls):
        raise ValueError("a call may give another value the second time")
    return eval(compile(ast.Expression(node), PATH, "eval"), scope)


def bad_index(line, scope):
    """Python's own message tells neither the index nor the length."""
    for node in read_on(line, ast.Subscript):
        try:
            items, index = evaluate(node.value, scope), evaluate(node.slice, scope)
            if isinstance(items, (list, tuple, str, collections.deque)):
                if not -len(items) <= index < len(items):
                    return "Index %d out of bounds for length %d" % (index, len(items))
        except Exception:
            pass
    return None


def values_on(line, scope):
    names = [node.id for node in read_on(line, ast.Name) if isinstance(node.ctx, ast.Load)]
    for name in dict.fromkeys(names):
        if name in scope and isinstance(scope[name], PLAIN_TYPES):
            try:
                yield "%s = %s" % (name, brief.repr(scope[name]))
            except ValueError:  # An integer too long to print.
                pass


def report(kind, error, trace):
    limit_memory(0)
    frames = list(own_frames(trace))
    if kind is SystemExit or not frames:
        return
    frame, line = frames[-1]
    scope = {**frame.f_globals, **frame.f_locals}
    name, message = kind.__name__, str(error)
    if kind is MemoryError and len(frames) > MAX_SHALLOW_FRAMES:
        name = "RecursionError"
    if kind is IndexError and message.endswith("out of range"):
        message = bad_index(line, scope) or message
    said = ["", "latih traceback", "%s: %s" % (name, message[:200])]
    said += ["%s:%d" % (PATH, number) for _, number in frames[:-20:-1]]
    said += ["values: " + ", ".join(list(values_on(line, scope))[:MAX_VALUES]), ""]
    os.write(2, "\n".join(said).encode("utf-8", "replace"))
    os._exit(1)


def limit_memory(megabytes):
    """Under this limit an allocation fails on its own line, where the judge would end the process."""
    if MEGABYTES:
        import resource

        hard = resource.getrlimit(resource.RLIMIT_DATA)[1]
        resource.setrlimit(resource.RLIMIT_DATA, (megabytes << 20 or hard, hard))


sys.excepthook = report
threading.excepthook = lambda crash: report(*crash[:3])
sys.argv = [PATH]
# Python clears the globals of a module that nothing refers to.
this_module = sys.modules["__main__"]
program = sys.modules["__main__"] = types.ModuleType("__main__")
program.__file__ = PATH
limit_memory(MEGABYTES)
exec(compile(TREE, PATH, "exec"), program.__dict__)
