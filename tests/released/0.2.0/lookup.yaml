# Two tools, and no refusal: the model answers other questions itself.
name: LookupAgent
role: You look up IP addresses and Chinese mobile numbers.

tools:
  locate_ip:
    description: Find the country, city and provider of an IP address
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
    parameters:
      number:
        description: the mobile number
        pattern: '(?:\+?86)?1[3-9]\d{9}'
        ask: {zh: 请问要查哪个手机号？, en: "Which mobile number?"}
    python: weather_agent.tools.phone:locate
