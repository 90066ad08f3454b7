"""How much input is accepted. Each limit is far above real use, and passing one is an error."""

MAX_OBJECTS = 5_000  # a cluttered room has about 100
MAX_RELATIONS = 100_000
MAX_ROOMS = 1_000
MAX_CORNERS = 200  # of one room
MAX_CHANGES = 1_000
MAX_ATTRIBUTES = 100  # of one object
MAX_TEXT_LENGTH = 200  # characters in an id, a label, a colour or an attribute
MAX_METRES = 1e8  # any coordinate or edge; UTM and Earth-centred frames stay within it

MAX_FILE_BYTES = 8 * 2**20
MAX_NESTING = 32  # lists and mappings inside each other; a scene needs 4
MAX_VALUES = 600_000  # in one file, counting what every YAML alias stands for

TOO_DEEP = f"lists and mappings are nested more than {MAX_NESTING} deep"
TOO_MANY = f"more than {MAX_VALUES:,} values"
