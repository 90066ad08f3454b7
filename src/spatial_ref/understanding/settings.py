"""How a listener weighs words, and how sure it must be."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Listening:
    """Thresholds of the resolver. Weights are relative likelihoods, with 1 for a plain fit."""

    # Confidence from which one object is settled on. Raise it and the robot asks more often.
    sure: float = 0.75
    # Share of the best weight below which an object is no candidate.
    rival: float = 0.06
    # Fit below which the words hardly fit even the best candidate, so that it is confirmed.
    plausible: float = 0.2
    # Fit from which an object is counted or listed.
    plain: float = 0.45

    # What is left of the confidence after each word that is not understood: one is enough to ask.
    # A mended slip, or an ordinary word outside any phrase, costs less.
    unknown_word: float = 0.65
    slip: float = 0.92

    # Weight of a more general word ("table" for a coffee table), and of one that could be taken
    # for the right one ("cup" for a mug, or any colour for a box whose colour is not known).
    general: float = 0.6
    confusable: float = 0.02
    # Weight left to an object that a loose phrase, such as "near" or "on the left", misses.
    lapse: float = 0.02
    # Weight of a reading in which a phrase skips the nearest noun before it.
    far_attachment: float = 0.25
    # Weight of "above" for "farther away", as in a picture of a table.
    pictured: float = 0.5

    # Chance that a bare "left" is the robot's, as it mostly is in an instruction; and that it is
    # the left of a party whose side the speaker names elsewhere in the same breath.
    robot_view: float = 0.7
    named_view: float = 0.9
    # Share of one view's best fit from which the other view's favourite makes the robot ask.
    disputed: float = 0.45
    # Radians between two lines of sight, below which the two parties mean the same by "left".
    same_view: float = 0.8
    # Chance that a person who takes their own view still measures "closest" from the robot.
    robot_distance: float = 0.6

    # Objects' own sizes by which two places may differ and still be ranked the wrong way round.
    blur: float = 0.15
    # The same for sizes, as the logarithm of their ratio.
    size_blur: float = 0.05
    # Share of the arrangement's extent over which "on the left" fades into "on the right".
    fade: float = 0.15
    # Weight of what is on the left but not leftmost, when nothing else picks among them.
    inner: float = 0.2
    # Gaps, in the two objects' own sizes, at which a relation has lost two thirds of its weight.
    touching: float = 0.3
    beside: float = 0.8
    near: float = 1.5
    sideways: float = 2.5  # "left of", "behind"
    directly: float = 0.3  # the same after "directly", counted from the first thing that way
    # Objects that are compared with each other at most. Keeps a ranking's cost bounded.
    most_compared: int = 48
