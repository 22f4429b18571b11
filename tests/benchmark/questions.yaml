# Model-written. The first is asked cold. The next two let each contender read its other prompts, and are not timed.
# The rest are plain questions and plans, in turn.
- 武汉今天多少度
- 后天在南昌露营合适吗
- "Can I have a picnic in Bath tomorrow?"
- 明天苏州会下雨吗
- "Is tomorrow a good day for tennis in Turin?"
- "What's the weather in Lyon today?"
- 宁波明天适合洗车吗
- 西安后天冷不冷
- 明天在青岛跑步行吗
- "Will it be windy in Oslo tomorrow?"
- "Can we go hiking in Denver tomorrow?"
