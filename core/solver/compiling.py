"""How kernels are declared, and the few machine operations that Numba doesn't offer."""

from collections.abc import Callable
from typing import Any, TypeVar, cast, get_type_hints

import numba
import numpy as np
from llvmlite import ir  # type: ignore[import-untyped]
from numba.core import cgutils, config, types
from numba.extending import intrinsic

from core.solver import cache

#: A NumPy array: a kernel's argument, or a field of a `Struct`.
Array = Any
_Function = TypeVar("_Function", bound=Callable[..., Any])

# Kernels allocate nothing, so they do without reference counts (`_nrt`), Numba's main overhead.
# Numba can't infer the type of a `:=` in a condition, so kernels do without that too.
# It keeps arithmetic on bytes unsigned, so kernels add 0 to a byte to make a plain integer of it.
_OPTIONS: dict[str, Any] = {"nogil": True, "_nrt": False, "error_model": "numpy"}


class Struct:
    """Declares a C struct: each field is `Annotated[its type in a kernel, its NumPy type]`."""

    @classmethod
    def dtype(cls) -> np.dtype[np.void]:
        fields = get_type_hints(cls, include_extras=True).items()
        return np.dtype([(name, hint.__metadata__[0]) for name, hint in fields], align=True)


def kernel(function: _Function) -> _Function:
    """Compile a function for other kernels to call. It is inlined, so small ones cost nothing."""
    options: dict[str, Any] = _OPTIONS | {"no_cpython_wrapper": True, "no_cfunc_wrapper": True}
    return cast(_Function, numba.njit(**options, forceinline=True)(function))


def entry_point(function: _Function) -> _Function:
    """Compile a function for Python to call, and cache it with all the kernels that it uses."""
    settings = vars(config)
    usual = settings["CACHE_LOCATOR_CLASSES"]
    settings["CACHE_LOCATOR_CLASSES"] = f"{cache.__name__}.Locator"
    try:
        compile_ = numba.njit(**_OPTIONS, cache=cache.find_folder() is not None)
        return cast(_Function, compile_(function))
    finally:
        settings["CACHE_LOCATOR_CLASSES"] = usual


def _count_bits(_typing: Any, bits: Any) -> Any:
    def emit(_context: Any, builder: Any, _signature: Any, values: Any) -> Any:
        return builder.ctpop(values[0])

    return types.int64(types.int64), emit


def _lowest_bit(_typing: Any, bits: Any) -> Any:
    def emit(_context: Any, builder: Any, _signature: Any, values: Any) -> Any:
        return builder.cttz(values[0], cgutils.false_bit)

    return types.int64(types.int64), emit


def _copy_struct(_typing: Any, target: Any, source: Any) -> Any:
    def emit(context: Any, builder: Any, _signature: Any, values: Any) -> Any:
        size = context.get_constant(types.intp, source.size)
        cgutils.raw_memcpy(builder, values[0], values[1], size, 1)  # type: ignore[no-untyped-call]
        return context.get_dummy_value()

    return types.void(source, source), emit


def _prefetch(_typing: Any, array: Any, index: Any) -> Any:
    def emit(context: Any, builder: Any, _signature: Any, values: Any) -> Any:
        data = context.make_array(array)(context, builder, values[0]).data
        address = builder.bitcast(builder.gep(data, [values[1]]), cgutils.voidptr_t)
        # For writing, into every level of the cache, and as data.
        arguments = [address, *map(cgutils.int32_t, (1, 3, 1))]
        kind = ir.FunctionType(ir.VoidType(), [argument.type for argument in arguments])
        builder.call(builder.module.declare_intrinsic("llvm.prefetch.p0", fnty=kind), arguments)
        return context.get_dummy_value()

    return types.void(array, types.int64), emit


def _find_byte(_typing: Any, array: Any, byte: Any) -> Any:
    def emit(context: Any, builder: Any, _signature: Any, values: Any) -> Any:
        vector = ir.VectorType(cgutils.int8_t, array.nitems)
        data = context.make_array(array)(context, builder, values[0]).data
        held = builder.load(builder.bitcast(data, vector.as_pointer()), align=1)
        wanted, narrowed = vector(None), builder.trunc(values[1], cgutils.int8_t)
        for lane in range(array.nitems):
            wanted = builder.insert_element(wanted, narrowed, cgutils.int32_t(lane))
        equal = builder.bitcast(builder.icmp_unsigned("==", held, wanted), ir.IntType(array.nitems))
        return builder.zext(equal, ir.IntType(64))

    return types.int64(array, types.int64), emit


count_bits = cast(Callable[[int], int], intrinsic(_count_bits))
#: The index of the lowest bit that is set.
lowest_bit = cast(Callable[[int], int], intrinsic(_lowest_bit))
#: `copy_struct(target, source)`, a few vector moves where an assignment goes byte by byte.
copy_struct = cast(Callable[[Struct, Struct], None], intrinsic(_copy_struct))
#: `prefetch(array, index)` starts to load an element, so that several waits for memory overlap.
prefetch = cast(Callable[[Array, int], None], intrinsic(_prefetch))
#: `find_byte(field, byte)` has a bit for each index of a struct's array that holds that byte.
find_byte = cast(Callable[[Array, int], int], intrinsic(_find_byte))
