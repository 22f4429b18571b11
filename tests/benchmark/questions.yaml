# Model-written. The first is asked cold; the rest are plain questions and plans, in turn.
- 武汉今天多少度
- 明天苏州会下雨吗
- "Is tomorrow a good day for tennis in Turin?"
- 后天在南昌露营合适吗
- "What's the weather in Lyon today?"
