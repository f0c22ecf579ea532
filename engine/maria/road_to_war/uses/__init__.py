"""What each kind of Armament does once it is paid for, and when it can (R11 to R17)."""
