"""What a colour, a material or a state is true of."""

from spatial_ref.lexicon.attributes import attribute_of, value_fit
from spatial_ref.lexicon.colors import color_fit
from spatial_ref.lexicon.fits import MORE_GENERAL
from spatial_ref.lexicon.labels import label_words
from spatial_ref.meaning.edges import HELD, ROOM
from spatial_ref.meaning.form import Property
from spatial_ref.meaning.meanings import Meanings
from spatial_ref.meaning.truth import Truth

_FLAGS = {"true": True, "yes": True, "false": False, "no": False}


def property_truth(graph: Meanings, said: Property) -> Truth:
    """Return what a property fits. An object that the scene says nothing of may have it."""
    truth = _color(graph, said.value) if said.attribute == "color" else _stated(graph, said)
    types = graph.values.get("type", {}).items()
    if named := sum(bits for label, bits in types if said.value in label.split()[:-1]):
        truth = truth.either(Truth.of(named))  # "red" of red wine
    return truth.denied(graph.everything) if said.denied else truth


def _color(graph: Meanings, word: str) -> Truth:
    colors = graph.values.get("color", {})
    plain = sum(bits for own, bits in colors.items() if color_fit(word, own) >= MORE_GENERAL)
    unknown = graph.everything & ~sum(colors.values())
    if plain and not graph.has_boxes:
        unknown = 0  # a scene of symbols states all that there is to say
    return Truth(graph.having("color", word) | unknown, plain, plain, unknown)


def _stated(graph: Meanings, said: Property) -> Truth:
    if said.value == HELD:
        return Truth.of(graph.held)
    fitting = plain = known = 0
    usual = said.attribute or attribute_of(said.value)
    for attribute, values in graph.values.items():
        name = label_words(attribute).removeprefix("is ")
        if attribute == "type" or (attribute == ROOM) != (said.attribute == ROOM):
            continue
        if values.keys() <= _FLAGS.keys():
            is_meant = value_fit(said.value, name) > 0
            own = sum(bits for value, bits in values.items() if _FLAGS[value] and is_meant)
            plain, fitting = plain | own, fitting | own
        elif said.attribute in ("", name):
            fits = [(value_fit(said.value, label_words(x)), bits) for x, bits in values.items()]
            fitting |= (own := sum(bits for fit, bits in fits if fit))
            plain |= sum(bits for fit, bits in fits if fit >= MORE_GENERAL)
            is_meant = bool(own) or name == usual
        else:
            continue
        known |= sum(values.values()) * is_meant
    unknown = graph.everything & ~known
    return Truth(fitting | unknown, plain, plain, unknown)
