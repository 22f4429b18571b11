# Two tools, and no refusal: the model answers other questions itself.
name: LookupAgent
role: You look up IP addresses and Chinese mobile numbers.

tools:
  locate_ip:
    description: Find the country, city and provider of an IP address
    weak_cues: [ip, ipv4, ipv6]
    counter_cues: [什么是, 区别, 设置, 修改, 配置, ping, what is an, difference, configure, change, block]
    parameters:
      address:
        description: the IP address
        pattern: '(?:(?:25[0-5]|2[0-4]\d|1?\d?\d)\.){3}(?:25[0-5]|2[0-4]\d|1\d\d|\d?\d)|[0-9a-fA-F]{4}(?::[0-9a-fA-F]{0,4}){2,7}'
        ask: {zh: 请问要查哪个 IP 地址？, en: "Which IP address?"}
    http:
      url: https://ipwho.is/$address
      expect: {success: true}
      pick: {country: country, region: region, city: city, provider: connection.isp}

  locate_phone: # needs the phone extra
    description: Find the region and original carrier of a Chinese mobile number
    weak_cues: [手机号, 号码, 电话号, phone number, mobile number]
    counter_cues: [打给, 拨打, 打电话, 短信, 充值, 换号, 注销, dial, text, top up]
    parameters:
      number:
        description: the mobile number
        pattern: '(?:\+?86)?1[3-9]\d{9}'
        ask: {zh: 请问要查哪个手机号？, en: "Which mobile number?"}
    python: weather_agent.tools.phone:locate

examples:
  - {say: 1.2.4.8 是哪里的, tool: locate_ip, arguments: {address: 1.2.4.8}}
  - {say: 13816080000 是哪里的, tool: locate_phone, arguments: {number: "13816080000"}}
  - {say: 讲个笑话}
  - {say: Look up a phone number, tool: locate_phone}
  - {say: Where is Peru}
  - {say: 帮我查个IP, tool: locate_ip}
