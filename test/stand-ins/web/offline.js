// The service worker of the empty page.
