// Runs before the first paint, so that a browser does not flash the system's theme. The desktop app sets its own.
document.documentElement.dataset.theme = localStorage.getItem("choice:theme") ?? "system";
