// Saves the input that a replay command names, which the page carries.

/**
 * @param {string} wanted the name of a file
 */
function download(wanted) {
    for (const carried of document.querySelectorAll("script.carried")) {
        const [name, text] = JSON.parse(carried.textContent ?? "");
        if (name !== wanted) continue;
        const link = document.createElement("a");
        // With a type of text, a browser may add `.txt` to the name.
        link.href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
        link.download = name;
        link.click();
        return;
    }
}

document.addEventListener("click", ({ target }) => {
    if (target instanceof HTMLButtonElement && target.matches(".download")) download(target.value);
});
