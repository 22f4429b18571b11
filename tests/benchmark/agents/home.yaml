name: Home
refusal: I only control the lights and the heating.
tools:
  list_lights:
    description: List the lights and whether each is on
    http: {url: $HOME_URL/api/states, pick: "[].{id: entity_id, name: attributes.friendly_name, state: state}"}
  switch_light:
    description: Switch a light on or off
    parameters:
      light: {from: {tool: list_lights, label: name, value: id}}
      state: {enum: ["on", "off"]}
    http: {method: POST, url: "$HOME_URL/api/services/light/turn_$state", json: {entity_id: $light}}
    confirm: false
  set_heating:
    description: Set the thermostat
    parameters:
      degrees: {type: number, minimum: 5, maximum: 30}
    http: {method: POST, url: $HOME_URL/api/services/climate/set_temperature, json: {temperature: $degrees}}
    confirm: false
