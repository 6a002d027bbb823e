"""Runs the script named by argv[1] once for each byte from Clove, each time in a fresh fork."""

import atexit
import builtins
import fcntl
import os
import struct
import sys
import types

CLOVE_SOCKET = 3
NEEDS_ORDINARY_START = 251  # a case's exit code

# Importing these does nothing that a case could tell from importing them itself.
SHARED_MODULES = {
    "array", "bisect", "collections", "copy", "decimal", "fractions", "functools", "heapq",
    "itertools", "math", "operator", "random", "re", "string", "threading", "typing",
}


def flush_standard_streams() -> None:
    for stream in sys.stdout, sys.__stdout__, sys.stderr:
        if stream is not None and not getattr(stream, "closed", False):
            stream.flush()


def written(output: int) -> "list[int]":
    """The sizes of the output, and of the files in the working folder."""
    return [os.fstat(output).st_size] + [os.lstat(name).st_size for name in os.listdir()]


def run_case(code: types.CodeType, output: int) -> None:
    """Ends the process as the interpreter would, but without its slow tearing down."""
    module = sys.modules["__main__"] = types.ModuleType("__main__")
    vars(module).update(__file__=sys.argv[0], __builtins__=builtins)
    try:
        exec(code, vars(module))
    except SystemExit as request:
        # Only these two mean success. Any other value, even 0.0, is left to the interpreter.
        if request.code is not None and not (isinstance(request.code, int) and request.code == 0):
            raise
    if sys.implementation.name != "cpython":  # others do not flush a file when it is dropped
        sys.exit()
    if "threading" in sys.modules:
        sys.modules["threading"]._shutdown()
    atexit._run_exitfuncs()
    flush_standard_streams()
    # Whether the interpreter flushes a file that was left open depends on the order in which it
    # happens to tear things down. Only an ordinary start can show that.
    before = written(output)
    vars(module).clear()
    flush_standard_streams()
    os._exit(0 if written(output) == before else NEEDS_ORDINARY_START)


def has_children() -> bool:
    try:
        os.waitpid(-1, os.WNOHANG)
    except ChildProcessError:
        return False
    return True


def serve() -> None:
    del os.environ["CLOVE_SERVER"], sys.argv[0]
    folder = sys.path[0] = os.path.dirname(os.path.realpath(sys.argv[0]))
    with open(sys.argv[0], "rb") as script:
        code = compile(script.read(), sys.argv[0], "exec")
    own_modules = {name.partition(".")[0] for name in os.listdir(folder)}
    for name in SHARED_MODULES.intersection(code.co_names) - own_modules:
        __import__(name)

    output = fcntl.fcntl(1, fcntl.F_DUPFD, 100)  # since a case may close 1
    while os.read(CLOVE_SOCKET, 1):
        child = os.fork()
        if child == 0:
            os.close(CLOVE_SOCKET)
            run_case(code, output)
        _, status, usage = os.wait4(child, 0)
        if status == NEEDS_ORDINARY_START << 8:
            return
        microseconds = int((usage.ru_utime + usage.ru_stime) * 1e6)
        report = (status, microseconds, usage.ru_maxrss, has_children(), 0, 0, 0)
        os.write(CLOVE_SOCKET, struct.pack("7q", *report))  # ExitReport, in protocol.hpp


serve()
