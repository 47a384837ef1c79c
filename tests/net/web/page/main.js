// A script
