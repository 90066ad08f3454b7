"""`Margins`, at the path that the first release's manual gives."""

from spatial_ref.meaning.margins import Margins

__all__ = ["Margins"]
