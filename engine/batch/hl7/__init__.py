"""HL7 v2 result messages, any number to a file."""
