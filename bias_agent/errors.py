"""Every error that the library raises on purpose."""


class BiasAgentError(Exception):
    """Base class. The message is one line that names the file, the place and the cause."""


class InputError(BiasAgentError, ValueError):
    """A text, file or argument that cannot be used."""


class InputTypeError(InputError, TypeError):
    """An argument of the wrong type."""


class ConfigError(BiasAgentError, ValueError):
    """A setting, an environment variable or a config file that cannot be used."""


class PackError(BiasAgentError):
    """A language pack that cannot be loaded."""


class Unreadable(InputError):
    """A cause without a file name, which whoever opened the file adds."""
