"""The errors that reach users. Each message names the cause and, where there is one, the way out."""


class ZhizhuError(Exception):
    """The work failed. The command line exits with 1."""


class UsageError(ZhizhuError):
    """An argument, a setting or an input file is wrong. The command line exits with 2."""


class FolderError(ZhizhuError):
    """The crawl folder is missing, in use, damaged, full or of a newer format."""
