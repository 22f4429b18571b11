from weather_agent.cli import main

raise SystemExit(main())
