# Where an IP address is. ipwho.is needs no key, and is free for non-commercial use.
name: IpAgent
role: You say where IP addresses are.
refusal: {zh: 我只能查询 IP 地址的归属地。, en: I can only look up where an IP address is.}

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
    summary:
      zh: $address 位于 $country $region $city（$provider）。
      en: $address is in $city, $region, $country ($provider).
