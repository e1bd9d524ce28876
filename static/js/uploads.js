// A browser sends a whole upload before it reads the server's refusal, so a file over the limit is turned away here.
document.addEventListener("change", ({ target: input }) => {
  if (!input.dataset.most) return;
  const tooLarge = input.files[0]?.size > Number(input.dataset.most);
  input.form.querySelector(".refusal").textContent = tooLarge ? input.dataset.over : "";
  if (tooLarge) input.value = "";
});
