"""Putting faults into the modules that this process has loaded, for a while. No file is written."""

import gc
import sys
from collections import defaultdict
from contextlib import contextmanager
from functools import lru_cache
from importlib import import_module
from types import CodeType, FunctionType

import pytest

from benchmarks.mutants.faults import with_faults


class Planter:
    def __init__(self, paths):
        self._modules = {
            it: import_module(it.removesuffix(".py").replace("/", ".")) for it in paths
        }
        files = {module.__file__: path for path, module in self._modules.items()}
        self._functions = {
            (files[each.__code__.co_filename], each.__code__.co_qualname): each
            for each in gc.get_objects()
            if type(each) is FunctionType and each.__code__.co_filename in files
        }

    @contextmanager
    def planted(self, faults, edit=with_faults):
        by_owner = defaultdict(list)
        for fault in faults:
            by_owner[fault.path, fault.owner].append(fault)
        with pytest.MonkeyPatch.context() as patch:
            for (path, owner), its in by_owner.items():
                code = _compiled(owner, frozenset(its), edit)
                if owner.name.isupper():
                    _rebind(patch, self._modules[path], owner.name, code)
                else:
                    patch.setattr(self._functions[path, owner.name], "__code__", code)
            yield


class StopsTheImportError(Exception):
    """A constant with this fault has no value."""


def _rebind(patch, module, name, code):
    """Also in the modules that have imported it."""
    try:
        old, new = vars(module)[name], eval(code, vars(module))
    except Exception as error:
        raise StopsTheImportError from error
    for user in [it for key, it in sys.modules.items() if key.startswith("remediation.")]:
        if name in vars(user) and vars(user)[name] is old:
            patch.setattr(user, name, new)


@lru_cache(maxsize=4096)
def _compiled(owner, faults, edit):
    """The code of a function, or of a constant's value."""
    source = edit(owner, faults)
    if owner.name.isupper():
        return compile(source.partition("=")[2].strip(), owner.name, "eval")
    *classes, name = owner.name.split(".")
    code = compile("".join(f"class {it}:\n" for it in classes) + source, owner.name, "exec")
    for part in (*classes, name):
        code = next(it for it in code.co_consts if isinstance(it, CodeType) and it.co_name == part)
    return code
