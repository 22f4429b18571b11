# Model-written. `tuning` was in view while the prompts were written; `unseen` was not.
tuning:
  - [上海天气, 明天要带伞吗, 后天洗车行吗, 这周哪天适合爬山]
  - [北京明天适合跑步吗, 穿什么, 后天呢]
  - [后天青岛出海钓鱼行不行, 周四呢]
  - [成都明天能晒被子吗, 和重庆比哪个暖和]
  - [哈尔滨明天冷吗, 孩子有哮喘，能出去玩吗]
  - ["Weather in London tomorrow", "Can I cycle to work?", "And on Thursday?"]
  - ["Do I need an umbrella in Oslo on Wednesday?", "Will there be frost that night?"]
  - ["Is tomorrow good for a picnic in Madrid?", "Which is the best day this week?", "What should I wear?"]
  - ["Will it be windy in Chicago tomorrow?", "Can I fly a drone?", "When is sunset?"]
unseen:
  # A parent
  - [明天早上送孩子上学，南京冷不冷, 要穿羽绒服吗, 下午四点接他的时候下雨吗, 周六能带他去动物园吗, 周日呢]
  - [武汉明天空气怎么样, 娃咳嗽还能去操场吗, 后天会好点吗, 这周哪天最适合遛娃, 周五晚上多少度]
  - [深圳后天学校运动会，天气行吗, 要涂防晒吗, 会不会很热, 风大吗, 校服明天晾得干吗]
  - ["What's the school run like in Leeds tomorrow at 8am?", "Do the kids need wellies?", "Is Saturday OK for a garden party?", "What about Sunday?", "How cold does it get on Friday night?"]
  - ["Can I take the baby for a walk in Denver tomorrow?", "How's the air?", "Is it warmer on Wednesday?", "Will it snow this week?", "What should she wear on Thursday?"]
  # A cyclist
  - [明天杭州骑车上班行吗, 风大不大, 下午六点下班那会儿呢, 周末哪天适合骑长途, 周六几点天黑]
  - [厦门后天环岛骑行合适吗, 紫外线强吗, 周四呢, 这周总共下多少雨, 周五早上有雾吗]
  - [西安明天夜骑冷不冷, 要戴手套吗, 后天白天呢, 后天比明天暖和吗, 周四要戴口罩吗]
  - ["Good day for a bike ride in Amsterdam tomorrow?", "How strong is the wind in mph?", "Is there a dry gap in the afternoon?", "Which is windier, Wednesday or Thursday?", "Should I ride on Friday?"]
  - ["I commute by bike in Bristol. Will I get wet tomorrow morning?", "And coming home at 5pm?", "Any ice on Wednesday morning?", "Best day this week for a long ride?", "When is sunrise on Saturday?"]
  # A traveller
  - [后天去昆明出差，带什么衣服, 要带伞吗, 那大理呢, 昆明和大理周五哪个暖和, 周六丽江能爬山吗]
  - [周四北京，周五西安，周六成都, 成都周六下雨吗, 周日呢, 周日三亚能下海吗, 那边晒不晒]
  - [下周一东京天气, 比上海冷吗, 大阪下周二适合逛街吗, 下周三札幌会下雪吗, 要穿多厚]
  - ["I land in Lisbon on Wednesday. What should I pack?", "Will it rain while I'm there, Wednesday to Saturday?", "Is Porto sunnier than Lisbon on Thursday?", "Can we do a boat trip in Porto on Friday?", "What's the temperature then in Fahrenheit?"]
  - ["Weather in Singapore on Thursday", "Will it go above 90 any day this week?", "Is Friday evening OK for eating outside?", "How humid is it?", "What about Bangkok?"]
  # A gardener
  - [济南今晚有霜冻吗, 花要搬进屋吗, 明天用不用浇水, 这周哪天适合打药, 周四风大吗]
  - [长沙这周有雨吗, 明天能移栽菜苗吗, 后天最低多少度, 会低于5度吗, 周六能晒萝卜干吗]
  - [沈阳明天大棚要加固吗，风大不大, 夜里多冷, 后天出太阳吗, 昨天下雨了没, 周五适合修剪果树吗]
  - ["Any frost in York this week?", "Should I cover the seedlings tomorrow night?", "How much rain will we get this week?", "Can I mow the lawn on Wednesday?", "And Thursday?"]
  - ["Do I need to water the garden in Sydney tomorrow?", "How hot will it get?", "Is Thursday calm enough for spraying?", "Did it rain yesterday?", "Which day is better for planting, Saturday or Sunday?"]
