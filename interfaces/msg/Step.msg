# One thing to do.
string PICK=pick
string PUT=put
string BRING=bring
string GO=go
string FIND=find
string OPEN=open
string CLOSE=close
string SWITCH_ON=switch_on
string SWITCH_OFF=switch_off
string OTHER=other

string act
string verb            # the person's own: "wash"
SceneObject[] objects  # several for "both mugs"; none for go. A room or "speaker" is symbolic
Place destination
SceneObject[<=1] tool  # what it is to be done with
