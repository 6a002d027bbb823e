"""Prints the interpreter's file, its two installation folders and its standard modules."""

import os
import sys

print(sys.executable, sys.prefix, sys.base_prefix, sep="\n")
library = os.path.dirname(os.__file__)
for folder in sys.path:
    if folder == library or os.path.basename(folder) in ("lib-dynload", "lib_pypy"):
        for name in os.listdir(folder) if os.path.isdir(folder) else []:
            module = name.partition(".")[0]
            # The interpreter's own tests and start-up hook lie there too.
            if module not in ("test", "sitecustomize"):
                print(module)
print(*sys.builtin_module_names, sep="\n")
