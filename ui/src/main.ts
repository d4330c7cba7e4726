document.body.textContent = "Muster";
export {};
