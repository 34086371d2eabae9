// Copies a value, a whole input or a replay command when its button is pressed.

const notice = /** @type {HTMLOutputElement} */ (document.getElementById("copied"));
const noticeMilliseconds = 2500;
let timer = 0;

/**
 * Copies the code in a part of the page, a line for each. If the browser refuses, as it does on a
 * page served without HTTPS, the code is selected instead.
 * @param {Element} part
 */
async function copy(part) {
    const pieces = [...part.querySelectorAll("code")];
    try {
        await navigator.clipboard.writeText(pieces.map((code) => code.textContent).join("\n"));
        notice.value = notice.dataset.done ?? "";
    } catch {
        getSelection()?.setBaseAndExtent(pieces[0], 0, pieces[pieces.length - 1], 1);
        notice.value = notice.dataset.failed ?? "";
    }
    clearTimeout(timer);
    timer = window.setTimeout(() => (notice.value = ""), noticeMilliseconds);
}

document.addEventListener("click", ({ target }) => {
    if (!(target instanceof Element) || !target.matches(".copy")) return;
    const part = target.closest(".copyable");
    if (part) copy(part);
});
