# Something that can be said of an object, such as material: ceramic.
string name
string value
