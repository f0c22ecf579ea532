"""What is in Maria's box: the shipped files, and reading and checking an owner's box."""
