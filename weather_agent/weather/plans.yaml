# What each kind of plan needs. plans.py applies it, and docs/weather.md explains it.
#   hours       the part of a day that is judged when no time is named (default 7 to 20)
#   dry         no rain or snow in those hours; `dry_days_after` for the days that follow too
#   gap         so many dry hours on end will do, on a day that is wet in part
#   force, gusts (m/s), warmest (°C), air (AQI), waves (m), rain (mm)     the most that will do
#   coldest (°C), visibility (m), clear (% of sky)                        the least
#   frost_free_days    no frost on the day, nor on so many after it
#   no_snow     neither snow nor freezing rain
#   optional    needs that are not known everywhere, and are then mentioned but do not hold up the verdict
# Thunder, freezing rain, sandstorms and the like spoil every kind.
kinds:
  outing: {zh: 户外活动, en: being outdoors, dry: true, gap: 4, force: 5, gusts: 17, coldest: -15, warmest: 34, air: 150}
  exercise: {zh: 户外运动, en: outdoor exercise, hours: [6, 21], dry: true, gap: 2, force: 5, gusts: 17, coldest: -10, warmest: 32, air: 100}
  hiking: {zh: 爬山露营, en: hiking or camping, hours: [7, 19], dry: true, force: 5, gusts: 15, coldest: -10, warmest: 33, air: 150, visibility: 200}
  laundry: {zh: 晾晒, en: drying things outside, hours: [8, 18], dry: true, gap: 6, force: 5, gusts: 17, air: 150}
  carwash: {zh: 洗车, en: washing the car, hours: [7, 24], dry: true, dry_days_after: 1, force: 6, gusts: 20, coldest: 0}
  painting: {zh: 户外涂刷施工, en: painting or building outside, hours: [8, 24], dry: true, dry_days_after: 1, force: 5, gusts: 15, coldest: 5, warmest: 35}
  spraying: {zh: 打药, en: spraying, hours: [6, 22], dry: true, force: 3, gusts: 10, warmest: 32}
  planting: {zh: 栽种, en: planting out, rain: 10, no_snow: true, frost_free_days: 2, force: 5, gusts: 17, warmest: 32}
  driving: {zh: 开车出行, en: driving, hours: [6, 22], rain: 25, no_snow: true, force: 7, gusts: 20, visibility: 500}
  boating: {zh: 出海和水上活动, en: going out on the water, hours: [6, 19], rain: 5, no_snow: true, force: 4, gusts: 13, waves: 1.5, visibility: 1000}
  fishing: {zh: 钓鱼, en: fishing, hours: [5, 19], rain: 5, no_snow: true, force: 4, gusts: 13, warmest: 34, waves: 1.5, optional: [waves]}
  drone: {zh: 飞无人机, en: flying a drone, hours: [7, 19], dry: true, gap: 2, force: 4, gusts: 12, visibility: 1000}
  stargazing: {zh: 观星, en: stargazing, hours: [20, 24], dry: true, clear: 60, force: 6}

# An official alert spoils every kind, unless its title shows that it bears on one need alone.
alerts_about:
  warmest: 高温|酷热|heat|hot weather
  coldest: 寒潮|低温|寒冷|霜冻|cold|frost|freeze
  air: 霾|污染|air quality
  visibility: 雾|fog
  waves: 海浪|surf|rip current|small craft
  nothing: 干旱|火险|火灾危险|fire danger
