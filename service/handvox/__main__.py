from handvox.cli import main

raise SystemExit(main())
