"""Speaker styles: costs learnt from what people say, and adapted to one person."""
