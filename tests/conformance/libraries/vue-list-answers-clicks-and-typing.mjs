// click: #shop @ 400
// type: #draft "run" @ 600
// key: #draft Enter @ 1100
// A handler changes only the data. The page follows in a microtask.
import { createApp } from 'vue/dist/vue.esm-bundler.js';

const shown = () => document.querySelector('#app').innerHTML;
createApp({
  data: () => ({ draft: '', tasks: [{ name: 'shop', done: false }] }),
  computed: {
    left() {
      return this.tasks.filter((task) => !task.done).length;
    },
  },
  watch: { draft: (now) => console.log('draft', JSON.stringify(now)) },
  methods: {
    async toggle(task) {
      task.done = !task.done;
      console.log('handler', shown());
      await this.$nextTick();
      console.log('next tick', shown());
    },
    add() {
      this.tasks.unshift({ name: this.draft, done: false });
      this.draft = '';
      this.$nextTick(() => console.log('added', shown()));
    },
  },
}).mount('#app');
