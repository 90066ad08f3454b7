"""Making the listener's model from labelled talk and from what people said of scenes."""
