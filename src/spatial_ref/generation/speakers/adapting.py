"""From one speaker's history to the costs under which the search says what they would."""

from itertools import compress

from spatial_ref.generation.costs import Costs
from spatial_ref.generation.speakers.context import Context
from spatial_ref.generation.speakers.evidence import Record, SpeakerModel
from spatial_ref.generation.speakers.history import History
from spatial_ref.generation.speakers.restyling import FAMILIAR, USUAL, restyled
from spatial_ref.generation.speakers.slots import LANDMARK_COLOR, RELATION

_MAX_CACHED = 512  # contexts


class Adaptation:
    """One speaker's costs for each context, worked out once until they say something new."""

    def __init__(self, model: SpeakerModel, history: History) -> None:
        self.history = history
        self.model = model
        self._slots = frozenset(model.population.vocabulary.slots)
        self._record = Record(model.population, history)
        self._used = frozenset().union(*[pattern for _, pattern in history.tallies])
        if not any(RELATION in said and not at.has_lookalike for at, said in history.tallies):
            self._used -= {RELATION}  # one that was needed shows no liking for them
        # For an attribute that the model never met, such as a material, the plain share decides.
        self._habits = {name for name in self._used - self._slots if history.share(name) > USUAL}
        self._costs: dict[tuple[Context, Costs], Costs] = {}

    def costs(self, context: Context, base: Costs) -> Costs:
        """Return `base`, changed so that what the speaker would mention is free."""
        if (costs := self._costs.get((context, base))) is None:
            if len(self._costs) >= _MAX_CACHED:
                self._costs.clear()
            costs = self._costs[context, base] = self._predicted(context, base)
        return costs

    def _predicted(self, context: Context, base: Costs) -> Costs:
        vocabulary, features = self.model.population.vocabulary, self._record.features(context)
        chances = vocabulary.probabilities(self.model.weights, features)
        likely = compress(vocabulary.slots, (chances @ vocabulary.members >= FAMILIAR).tolist())
        # In a room these can be much harder to take in than among blocks, so wait for a sign.
        untried = (context.assumed | {RELATION, LANDMARK_COLOR}) - self._used
        wanted = (vocabulary.best(chances, features) | self._habits) & (context.available - untried)
        return restyled(base, wanted, frozenset(likely) - wanted - untried, self._slots)
