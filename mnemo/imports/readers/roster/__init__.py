"""Registration lists, as ticket shops, forms and spreadsheets write them."""
