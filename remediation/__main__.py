from remediation.cli import main

raise SystemExit(main())
