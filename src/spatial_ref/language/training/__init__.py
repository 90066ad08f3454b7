"""Training. Importing this package imports torch, or says how to install it."""

from spatial_ref.extras import require

require("torch", "Training")
