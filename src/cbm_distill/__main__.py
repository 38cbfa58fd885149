from cbm_distill.cli import main

main()
