const element = (id) => document.getElementById(id);
const worker = new Worker(new URL('worker.js', import.meta.url), { type: 'module' });

let chosen;
let isWorking = false;
let isStale = false;

// The slider moves faster than pictures are encoded, so only its latest place waits its turn.
function update() {
  element('shown-quality').value = element('quality').value;
  element('quality').disabled = element('lossless').checked;
  isStale = isWorking;
  if (!chosen || isWorking) return;
  isWorking = true;
  element('status').textContent = 'Encoding…';
  const options = { quality: element('quality').valueAsNumber, lossless: element('lossless').checked };
  worker.postMessage({ ...chosen, options });
}

function choose(file) {
  if (!file) return;
  chosen = { file, serial: (chosen?.serial ?? 0) + 1 };
  update();
}

function show(id, blob, caption) {
  URL.revokeObjectURL(element(id).src);
  element(id).src = URL.createObjectURL(blob);
  element(`${id}-size`).textContent = caption;
}

let shownSerial;

function showResult({ serial, webp, width, height, milliseconds }) {
  const { file } = chosen;
  const bytes = (blob) => `${blob.size.toLocaleString('en')} bytes`;
  if (serial !== shownSerial) show('original', file, `Original: ${bytes(file)}`);
  shownSerial = serial;
  show('result', webp, `WebP: ${bytes(webp)}, ${Math.round((100 * webp.size) / file.size)}% of the original`);
  element('save').href = element('result').src;
  element('save').download = `${file.name.replace(/\.[^.]*$/, '')}.webp`;
  element('status').textContent = `${width} × ${height}, encoded in ${Math.round(milliseconds)} ms`;
}

worker.onmessage = ({ data: reply }) => {
  isWorking = false;
  if (reply.serial === chosen.serial) {
    element('pictures').hidden = element('save').hidden = Boolean(reply.error);
    if (reply.error) element('status').textContent = `${chosen.file.name}: ${reply.error}`;
    else showResult(reply);
  }
  if (isStale) update();
};
worker.onerror = () => (element('status').textContent = 'The package did not load. Serve the whole project.');

element('file').onchange = ({ target }) => choose(target.files[0]);
element('quality').oninput = element('lossless').onchange = update;
document.ondragover = (event) => event.preventDefault();
document.ondrop = (event) => {
  event.preventDefault();
  choose(event.dataTransfer.files[0]);
};
update();
