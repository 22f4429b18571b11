name: 火车票
refusal: 我只能查火车。
tools:
  search_trains:
    description: 查询两地之间的火车车次
    parameters:
      origin: {type: place, description: 出发地}
      destination: {type: place, description: 目的地}
      day: {type: date, description: 日期, format: "%Y%m%d"}
    http:
      url: $HOME_URL/trains
      query: {from: "${origin.said}", to: "${destination.said}", date: $day}
      error: reason
      pick: result
