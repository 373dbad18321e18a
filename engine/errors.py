"""The errors that a user can act on. Their messages never quote a report."""

import importlib
from types import ModuleType


class EngineError(Exception):
    """A fault in the user's input, rules, model or installation, told in a sentence that says what to do."""


def require(module: str, extra: str) -> ModuleType:
    """Import an optional dependency, or say which extra installs it."""
    try:
        return importlib.import_module(module)
    except ImportError as error:
        raise EngineError(
            f'This needs the "{extra}" extra, which installs {module.partition(".")[0]}. '
            f'In a checkout of tumour-engine, run: pip install ".[{extra}]"'
        ) from error
