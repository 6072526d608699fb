from sudoset.cli import main

main()
