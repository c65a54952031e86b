"""Azure Resource Manager. The only importer of its SDKs, whose errors stop here."""
