"""Runs a program and tells of its lines. src/clue/trace/records.ts has the protocol."""
import ast
import collections
import itertools
import json
import os
import sys
import threading
import time
import types

PATH = sys.argv[1]
FIRST, FROM, SAMPLES = (int(os.environ.get("LATIH_" + name, 0)) for name in ("FIRST", "FROM", "SAMPLES"))
ITEMS, LETTERS, VALUES, BEAT = 24, 60, 200, 4096
KINDS = {list: "list", collections.deque: "list", tuple: "tuple", set: "set", frozenset: "set", dict: "map"}
SILENT = (ast.Import, ast.ImportFrom, ast.FunctionDef, ast.ClassDef, ast.Global, ast.Nonlocal, ast.Try)
# Only a function has this flag.
CO_OPTIMIZED = 1
RECORDS = os.dup(2)

with open(PATH, "rb") as file:
    TREE = ast.parse(file.read(), PATH)
CODE = compile(TREE, PATH, "exec")
# The statement that each line belongs to. Inner ones come later in the walk.
STATEMENTS = {}
for node in ast.walk(TREE):
    if isinstance(node, (ast.stmt, ast.ExceptHandler)):
        for number in range(node.lineno, node.end_lineno + 1):
            if number not in STATEMENTS or STATEMENTS[number].lineno < node.lineno:
                STATEMENTS[number] = node

steps, counts, shows, room = 0, {}, False, 0


def tell(*record):
    os.write(RECORDS, b"\1%s\n" % json.dumps(record).encode())


def at(line):
    global steps, shows
    steps += 1
    count = counts.setdefault(line, [line, 0, 0])
    count[1:] = count[1] + 1, steps
    if SAMPLES and steps % 4 == 0:
        tell("counts", steps, *counts.values())
    if FIRST and steps % BEAT == 0:
        tell("beat", steps)
    shows = steps <= FIRST or 0 < FROM <= steps
    if shows:
        tell("at", line, steps)


def shown(value, depth=0):
    """Calls none of the program's own code, and uses up no iterator."""
    global room
    room -= 1
    if value is None or isinstance(value, bool):
        return repr(value)
    if isinstance(value, int):
        return int.__repr__(value) if value.bit_length() < 200 else "…"
    if isinstance(value, float):
        return ["real", 1, float.__repr__(value)]
    if isinstance(value, (str, bytes)):
        return ["text", len(value), value[:LETTERS] if isinstance(value, str) else value[:LETTERS].decode("latin-1")]
    if depth > 3:
        return "…"
    for base, kind in KINDS.items():
        if isinstance(value, base):
            items = itertools.islice(dict.items(value) if base is dict else base.__iter__(value), ITEMS)
            return [kind, base.__len__(value), *[shown(item, depth + 1) for item in items if room > 0]]
    if type(value).__module__ == "__main__" and hasattr(value, "__dict__"):
        return ["record", 0, *[part for name, field in vars(value).items() for part in (name, shown(field, depth + 1))]]
    if type(value).__module__ == "numpy" and getattr(value, "size", VALUES + 1) <= VALUES:
        return shown(value.tolist(), depth)
    return None


def step(frame, line, result=-1):
    global room
    variables = {name: frame.f_globals[name] for name in frame.f_code.co_names if name in frame.f_globals}
    variables.update(frame.f_locals)
    parts = []
    for name, value in variables.items():
        room = VALUES
        if not name.startswith("__"):
            parts += [name, shown(value)]
    try:
        sys.stdout.flush()
        printed = os.lseek(1, 0, os.SEEK_CUR)
    except (AttributeError, OSError, ValueError):
        printed = -1
    tell("step", line, result, printed, *parts)


def result_of(statement, next_line):
    """Whether a condition held, where the next line tells."""
    if not isinstance(statement, (ast.If, ast.While, ast.For)) or statement.body[0].lineno == statement.lineno:
        return -1
    return int(statement.body[0].lineno <= next_line <= statement.body[-1].end_lineno)


def on_call(frame, event, argument):
    code = frame.f_code
    if code.co_filename != PATH or (code.co_name.startswith("<") and code is not CODE):
        return None
    running = None
    if code.co_flags & CO_OPTIMIZED and frame.f_lineno == code.co_firstlineno:
        at(frame.f_lineno)
        if shows:
            step(frame, frame.f_lineno, 2)

    def on_event(frame, event, argument):
        nonlocal running
        if event == "exception":
            if running and not issubclass(argument[0], (StopIteration, SystemExit)):
                running = None
            return on_event
        statement = STATEMENTS.get(frame.f_lineno) if event == "line" else None
        if statement is running and statement and not isinstance(statement, (ast.While, ast.For)):
            return on_event
        if running and shows:
            step(frame, running.lineno, result_of(running, frame.f_lineno if statement else 0))
        running = None if isinstance(statement, SILENT) else statement
        if running:
            at(running.lineno)
        return on_event

    return on_event


def sample():
    """Tracing would slow a long run so much that it never reached its slow part."""
    while True:
        time.sleep(0.002)
        for frame in sys._current_frames().values():
            while frame and frame.f_code.co_filename != PATH:
                frame = frame.f_back
            if frame and frame.f_lineno:
                at(frame.f_lineno)


def run():
    program = sys.modules["__main__"] = types.ModuleType("__main__")
    program.__file__ = PATH
    if SAMPLES:
        threading.Thread(target=sample, daemon=True).start()
    else:
        threading.settrace(on_call)
        sys.settrace(on_call)
    try:
        exec(CODE, program.__dict__)
    finally:
        sys.settrace(None)


sys.argv = [PATH]
sys.path[0] = os.path.dirname(PATH)
# Python clears the globals of a module that nothing refers to.
this_module = sys.modules["__main__"]
run()
