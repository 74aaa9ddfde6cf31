effort_unit: {name: mechanism, tool_calls: 10, seconds: 300}
