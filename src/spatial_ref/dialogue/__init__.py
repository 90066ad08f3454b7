"""Understanding which object a person means, and asking when that is unclear."""
