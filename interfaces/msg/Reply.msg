# What the robot makes of one utterance. Every utterance gets one.
string ORDER=order
string ANSWER=answer
string QUESTION=question
string REFUSAL=refusal
string IGNORED=ignored

std_msgs/Header header  # that of the scene
string speaker          # whom it answers
string heard            # the words that it answers; empty for a goal's prompt
string text             # what `say` carries; empty if nothing is said
string kind
Option[] options        # of a question
uint32 order_id         # the order that it gives, or 0
bool withdraws          # an earlier order no longer stands
uint32 withdrawn_id     # that order, or 0
