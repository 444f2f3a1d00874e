// Children mount before their parent, unless Suspense holds them back.
import { createApp, inject, onMounted, provide } from 'vue/dist/vue.esm-bundler.js';

const report = (who) => onMounted(() => console.log(who, document.querySelector('#app').innerHTML));
const Icon = {
  props: ['size'],
  setup() {
    report('icon');
  },
  template: '<svg viewBox="0 0 2 2" :width="size"><use xlink:href="#dot"/></svg>',
};
const Profile = {
  emits: ['loaded'],
  async setup(_props, { emit }) {
    const user = inject('user');
    report('profile');
    await new Promise((resolve) => setTimeout(resolve, 50));
    emit('loaded');
    return { user };
  },
  template: '<p><slot :user="user"/></p><Teleport to="#dialogs">Welcome</Teleport>',
};
const app = createApp({
  components: { Icon, Profile },
  setup() {
    provide('user', 'Ada');
    report('root');
  },
  methods: {
    fail() {
      throw new Error('in a handler');
    },
    resolved: () => queueMicrotask(() => console.log('dialogs', document.querySelector('#dialogs').textContent)),
  },
  template: `
    <Icon :size="8"/>
    <Suspense @resolve="resolved">
      <Profile v-slot="{ user }" @loaded="fail">{{ user }}</Profile>
      <template #fallback>Loading</template>
    </Suspense>`,
});
app.config.errorHandler = (error) => console.log('caught', error.message);
app.mount('#app');
