"""`send_notices`: a message for each person whom a release concerns, as a draft or by mail."""
